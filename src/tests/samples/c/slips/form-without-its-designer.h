public ref class Form1 : public System::Windows::Forms::Form {
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    label1->Text = "1";
  }
};
