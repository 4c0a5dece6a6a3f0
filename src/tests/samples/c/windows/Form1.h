#pragma once
#include <stdio.h>
namespace 数独 {
  using namespace System;
  public ref class Form1 : public System::Windows::Forms::Form {
  public:
    Form1(void) { InitializeComponent(); depth = 3; }
  protected:
    ~Form1() { if (components) { delete components; } }
  private: System::Windows::Forms::Label^  label1;
  private: System::ComponentModel::Container ^components;
    void InitializeComponent(void) {
      this->label1->Size = System::Drawing::Size(81, 9);
    }
  private: System::Void button2_Click(System::Object^  sender, System::EventArgs^  e) {
      depth = int::Parse(textBox1->Text);
    }
  private: System::Void button1_Click(System::Object^  sender, System::EventArgs^  e) {
      int i;
      DateTime^ start = DateTime::Now;
      this->f(0);
      TimeSpan spent = DateTime::Now.Subtract(*start);
      double seconds = spent.TotalSeconds;
      for (i = 0; i < dataGridView1->RowCount; i++) dataGridView1[i, 0]->Value = calls;
      show(L"終了", calls);
      if (calls > 0) MessageBox::Show(seconds.ToString());
      for (i = 0; i < calls; i++) putchar('*');
    }
    void show(String^ text, int count) { label1->Text = text + count; }
    void f(char g) { calls++; if (g < depth) f(g + 1); }
    int depth, calls;
  };
}
