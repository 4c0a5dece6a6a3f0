int s;
ref class Form1 {
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    label1->Text = s.ToString()
    s++;
  }
};
