using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  Label^ label1;
  Label^ label2;
  void InitializeComponent(void) {
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    Random^ dice = gcnew Random(42);
    Random other(0);
    label1->Text = dice->Next() + " " + dice->Next(100) + " " + dice->Next(1, 10) + " " + other.Next();
    label2->Text = (gcnew Random())->Next(1000) + " " + (gcnew Random(DateTime::Now.Millisecond))->Next(1000);
  }
};
