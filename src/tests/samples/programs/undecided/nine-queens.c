#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int b[9][9];
void show(void){int i,j;for(i=0;i<9;i++){
 for(j=0;j<9;j++)printf("%d ",b[i][j]);
 printf("\n");}}
int f(int r){int c,i;if(r==9)return 1;for(c=0;c<9;c++){for(i=1;i<=r;i++)if(b[r-i][c]||(c>=i&&b[r-i][c-i])||(c+i<9&&b[r-i][c+i]))break;if(i>r){b[r][c]=1;if(f(r+1))return 1;b[r][c]=0;}}return 0;}int main(){f(0);show();}