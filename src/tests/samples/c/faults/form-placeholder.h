using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  void InitializeComponent(void) {
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    String^ s = String::Format("{1}", 5);
  }
};
