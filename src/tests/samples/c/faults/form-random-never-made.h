using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  Random^ dice;
  void InitializeComponent(void) {
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    int n = dice->Next(9);
  }
};
