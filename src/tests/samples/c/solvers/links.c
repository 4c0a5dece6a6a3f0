/* Exact cover with dancing links, all on the heap. */
#include <stdio.h>
#include <stdlib.h>
typedef struct node *link;
struct node {
  link left, right, up, down, head;
  int size, choice;
};
link root, heads[324];
int answer[81];

link make(link head, int choice) {
  link n = (link)malloc(sizeof(struct node));
  if (n == NULL) {
    perror("malloc");
    exit(EXIT_FAILURE);
  }
  n->left = n->right = n->up = n->down = n;
  n->head = head ? head : n;
  n->size = 0;
  n->choice = choice;
  if (head) {
    n->up = head->up, n->down = head;
    head->up->down = n;
    head->up = n;
    ++head->size;
  }
  return n;
}
void join(link first, link n) {
  n->left = first->left, n->right = first;
  first->left->right = n;
  first->left = n;
}
void cover(link c) {
  c->right->left = c->left, c->left->right = c->right;
  for (link i = c->down; i != c; i = i->down)
    for (link j = i->right; j != i; j = j->right) j->down->up = j->up, j->up->down = j->down, j->head->size--;
}
void uncover(link c) {
  for (link i = c->up; i != c; i = i->up)
    for (link j = i->left; j != i; j = j->left) j->head->size++, j->down->up = j->up->down = j;
  c->right->left = c->left->right = c;
}
int search(void) {
  link c = root->right, r, j;
  if (c == root) return 1;
  for (j = c; j != root; j = j->right)
    if (j->size < c->size) c = j;
  cover(c);
  for (r = c->down; r != c; r = r->down) {
    answer[r->choice / 9] = r->choice % 9 + 1;
    for (j = r->right; j != r; j = j->right) cover(j->head);
    if (search()) return 1;
    for (j = r->left; j != r; j = j->left) uncover(j->head);
  }
  uncover(c);
  return 0;
}
int main() {
  root = make(NULL, -1);
  for (int i = 0; i < 324; i++) join(root, heads[i] = make(0, -1));
  for (int g = 0, given; g < 81 && scanf("%1d", &given) == 1; g++)
    for (int v = 0; v < 9; v++) {
      int wanted[] = {81 + g / 9 * 9 + v, 162 + g % 9 * 9 + v, 243 + (g / 27 * 3 + g % 9 / 3) * 9 + v};
      if (given && given != v + 1) continue;
      link first = make(heads[g], g * 9 + v);
      for (unsigned k = 0; k < sizeof wanted / sizeof wanted[0]; k++)
        join(first, make(heads[wanted[k]], g * 9 + v));
    }
  if (search())
    for (int g = 0; g < 81; g++) printf("%d%c", answer[g], (g + 1) % 9 ? ',' : 10);
  return 0;
}
