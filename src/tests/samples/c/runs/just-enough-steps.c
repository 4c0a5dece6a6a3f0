// Nine steps: the declaration, four tests, three rounds and the closing brace.
int main() { for (int i = 0; i < 3; i++); }
