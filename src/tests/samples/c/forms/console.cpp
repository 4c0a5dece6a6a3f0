using namespace System;
int main(array<System::String ^> ^args) {
  int n = int::Parse(Console::ReadLine());
  Console::WriteLine("{0} {1}", n * n, args->Length);
}
