using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  Timer^ timer1;
  void InitializeComponent(void) {
    this->timer1->Tick += gcnew System::EventHandler(this, &Form1::button1_Click);
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    int n = 1;
  }
};
