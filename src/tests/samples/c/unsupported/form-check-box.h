using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  CheckBox^ checkBox1;
  void InitializeComponent(void) {
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    if (checkBox1->Checked) return;
  }
};
