using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  void InitializeComponent(void) {
    this->Text = L"Form1";
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    int n = 1;
  }
};
