#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>
#include <random>
#include <thread>
#include <vector>
using namespace std;
using namespace std::chrono;

mt19937 shared(7);

int main() {
    mt19937 twister;
    mt19937_64 wide(1);
    default_random_engine plain(42);
    minstd_rand minimal;
    for (int i = 0; i < 999; i++) twister(), wide();
    mt19937 copy = twister;
    cout << twister() << ' ' << copy() << ' ' << wide() << ' ' << plain() << ' ' << minimal() << '\n';
    uniform_int_distribution<int> digit(1, 9), around(-5, 5);
    uniform_int_distribution<long long> huge(0, 1000000000000LL);
    uniform_real_distribution<double> part(0, 10);
    bernoulli_distribution coin(0.5);
    for (int i = 0; i < 5; i++) {
        cout << digit(twister) << around(wide) << digit(plain) << ' ' << huge(twister) << ' ' << huge(plain) << ' ';
        cout << part(twister) << ' ' << part(plain) << ' ' << part(wide) << coin(shared) << uniform_int_distribution<>(0, 80)(shared) << '\n';
    }
    for (int count : {0, 1, 2, 9, 16}) {
        vector<int> order(count);
        iota(order.begin(), order.end(), 1);
        shuffle(order.begin(), order.end(), shared);
        shuffle(order.begin(), order.end(), default_random_engine(count));
        for (int v : order) cout << v << ' ';
        cout << '\n';
    }
    random_device device;
    mt19937 any(device()), timed(system_clock::now().time_since_epoch().count());
    cout << (digit(any) <= 9) << (digit(timed) >= 1) << '\n';

    auto start = steady_clock::now();
    this_thread::sleep_for(milliseconds(20));
    steady_clock::time_point stop = chrono::steady_clock::now();
    duration<double> elapsed = stop - start;
    cout << (elapsed.count() >= 0.02) << (duration_cast<milliseconds>(stop - start).count() >= 20) << (stop > start) << '\n';
    seconds minute(60);
    cout << duration<double, milli>(minute + milliseconds(500)).count() << ' ' << duration_cast<minutes>(minute * 3).count() << '\n';
}
