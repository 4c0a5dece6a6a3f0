using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  TextBox ^first, ^second, ^third, ^fourth, ^log;
  Label^ label1;
  void InitializeComponent(void) {
    this->first->Text = L"unused";
    this->third->Text = L"designed";
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    label1->Text = second->Text + "," + first->Text + "," + second->Text + "," + third->Text + "," + fourth->Text;
    log->Text = log->Text + "a";
    log->AppendText("b");
  }
};
