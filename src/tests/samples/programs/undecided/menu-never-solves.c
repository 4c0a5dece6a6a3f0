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
int solve(int p){
 int v,r=p/9,c=p%9;
 if(p==81) return 1;
 if(b[r][c]) return solve(p+1);
 for(v=1;v<=9;v++) if(ok(r,c,v)){
  b[r][c]=v;
  if(solve(p+1)) return 1;
  b[r][c]=0;
 }
 return 0;
}
void show(void){int i,j;for(i=0;i<9;i++){
 for(j=0;j<9;j++)printf("%d ",b[i][j]);
 printf("\n");}}
int main(){int m,i,j;while(1){printf("1:入力 2:解く 3:表示 0:終了 > ");scanf("%d",&m);if(m==0)break;switch(m){case 1:for(i=0;i<9;i++){printf("%d行目:",i+1);for(j=0;j<9;j++)scanf("%d",&b[i][j]);}break;case 2:if(!solve(0))puts("解なし");break;case 3:show();}}system("pause");}