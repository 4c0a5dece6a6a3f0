#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int b[9][9]={{5,3,0,0,7,0,0,0,0},{6,0,0,1,9,5,0,0,0},{0,9,8,0,0,0,0,6,0},{8,0,0,0,6,0,0,0,3},{4,0,0,8,0,3,0,0,1},{7,0,0,0,2,0,0,0,6},{0,6,0,0,0,0,2,8,0},{0,0,0,4,1,9,0,0,5},{0,0,0,0,8,0,0,7,9}};
int ok(int r,int c,int v){
 int i,j;
 for(i=0;i<9;i++) if(b[r][i]==v) return 0;
 for(i=0;i<9;i++) if(b[i][c]==v) return 0;
 for(i=0;i<3;i++)
  for(j=0;j<2;j++)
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
int q[9][9];int main(){int i,j;memcpy(q,b,sizeof b);solve(0);for(i=0;i<9;i++){for(j=0;j<9;j++)if(q[i][j])printf("\x1b[31m[%d]\x1b[0m",b[i][j]);else printf(" %d ",b[i][j]);puts("");}_getch();}