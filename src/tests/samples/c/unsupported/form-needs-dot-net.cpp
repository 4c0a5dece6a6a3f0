int n;
ref class Form1 {
  void f(int g) { if (g < n) f(g + 1); }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    n = int::Parse(textBox1->Text);
    f(0);
  }
};
