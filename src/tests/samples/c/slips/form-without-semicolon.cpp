int s;
ref class Form1 : Form {
  Form1() { button1->Click += gcnew EventHandler(this, &Form1::button1_Click); }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    label1->Text = s.ToString()
    s++;
  }
};
