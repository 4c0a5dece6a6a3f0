using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  Label^ label1;
  void InitializeComponent(void) {
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    array<String^>^ kept = gcnew array<String^>(2);
    kept[0] = "kept " + 1;
    for (int i = 0; i < 20000; i++) {
      array<String^>^ w = gcnew array<String^>(1000);
      w[0] = kept[1] = i.ToString();
    }
    label1->Text = kept[0] + " " + kept[1];
  }
};
