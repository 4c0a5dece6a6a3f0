#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int m[10][10],n=3;void f(int g){int i,j,y=g/n,x=g%n;for(i=1;i<=n*n;i++){m[y][x]=i;for(j=0;j<g;j++)if(m[j/n][j%n]==i)goto t;if(x==2&&m[y][0]+m[y][1]+i!=15)goto t;if(y==2&&m[0][x]+m[1][x]+i!=15)goto t;if(g<8)f(g+1);else if(m[0][0]+m[1][1]+i==15&&m[0][2]+m[1][1]+m[2][0]==15){for(j=0;j<9;j++)printf("%d%c",m[j/3][j%3],j%3==2?10:32);puts("");}t:;}}int main(){f(0);}