#pragma once
int a[16][16];
int x[256], y[256];
int s;
namespace 十六次数独 {
  using namespace System;
  using namespace System::Windows::Forms;

  /// <summary>Form1 の概要</summary>
  public ref class Form1 : public System::Windows::Forms::Form
  {
  public:
    Form1(void) { InitializeComponent(); }
  protected:
    ~Form1() { if (components) { delete components; } }
  private: System::Windows::Forms::DataGridView^ dataGridView1;
  private: System::Windows::Forms::Button^ button1;
  private: System::ComponentModel::Container^ components;
#pragma region Windows Form Designer generated code
    void InitializeComponent(void)
    {
      this->button1 = (gcnew System::Windows::Forms::Button());
      this->button1->Location = System::Drawing::Point(12, 9);
      this->button1->Size = System::Drawing::Size(81, 23);
      this->button1->Text = L"実行";
      this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
    }
#pragma endregion
  private: System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
      DateTime before = DateTime::Now;
      s = 0;
      h();
      f(0);
      TimeSpan spent = DateTime::Now - before;
      this->Text = (spent.TotalSeconds).ToString();
    }
    void h() {
      int i;
      for (i = 0; i < 256; i++) {
        x[i] = i%16;
        y[i] = i/16;
      }
    }
    void f(int g) {
      if (s == 2) return;
      int i, j, k, h, xs, ys;
      for (i = 0; i < 16; i++) {
        a[y[g]][x[g]] = i+1;
        h = 1;
        for (j = 0; j < y[g]; j++)
          if (a[j][x[g]] == a[y[g]][x[g]]) h = 0;
        for (j = 0; j < x[g]; j++)
          if (a[y[g]][j] == a[y[g]][x[g]]) h = 0;
        if (h == 1) {
          xs = x[g]/4;
          ys = y[g]/4;
          for (j = 0; j < y[g]-4*ys; j++)
            for (k = 0; k < 4; k++)
              if (a[4*ys+j][4*xs+k] == a[y[g]][x[g]]) h = 0;
        }
        if (h == 1) {
          if (g+1 < 256) f(g+1);
          else {
            array<String^>^ w = gcnew array<String^>(16);
            for (j = 0; j < 16; j++) {
              for (k = 0; k < 16; k++) w[k] = (a[j][j]).ToString(); /* slip */
              dataGridView1->Rows->Add(w);
            }
            s++;
          }
        }
        if (s == 2) return;
      }
    }
  };
}
