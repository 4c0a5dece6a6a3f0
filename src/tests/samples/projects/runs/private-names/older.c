int sum(a, b)
int a, b;
{
    return a + b;
}
