#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int b[9][9];
int ok(int r,int c,int v){
 int i,j;
 for(i=0;i<9;i++) if(b[r][i]==v) return 0;
 for(i=0;i<9;i++) if(b[i][c]==v) return 0;
 for(i=0;i<3;i++)
  for(j=0;j<3;j++)
   if(b[r/3*3+i][c/3*3+j]==v) return 0;
 return 1;
}
void show(void){int i,j;for(i=0;i<9;i++){
 for(j=0;j<9;j++)printf("%d ",b[i][j]);
 printf("\n");}}
int main(){int p,t=0,c[9],n,v;srand(time(NULL));
again: t++;memset(b,0,sizeof b);
for(p=0;p<81;p++){n=0;for(v=1;v<=9;v++)if(ok(p/9,p%9,v))c[n++]=v;
if(n==0){printf("%d回目: %dマスで失敗\n",t,p);goto again;}
b[p/9][p%9]=c[rand()%n];}
show();}