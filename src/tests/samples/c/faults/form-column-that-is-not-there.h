using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  DataGridView^ grid;
  void InitializeComponent(void) {
    this->grid->ColumnCount = 9;
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    grid->RowCount = 16;
    grid->Rows[0]->Cells[9]->Value = 1;
  }
};
