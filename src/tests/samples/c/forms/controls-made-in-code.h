using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  ListBox^ listBox1;
  void InitializeComponent(void) {
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    array<Label^, 2>^ cells = gcnew array<Label^, 2>(2, 2);
    for (int i = 0; i < 4; i++) {
      Label^ cell = gcnew Label();
      cell->Location = Point(20 * (i % 2), 20 * (i / 2));
      Controls->Add(cell);
      cells[i / 2, i % 2] = cell;
    }
    cells[1, 0]->Text = "third";
    cells[0, 0]->Text = "first";
    listBox1->Items->Add(7);
  }
};
