public ref class Form1 : public System::Windows::Forms::Form {
  DataGridView^ grid;
  void InitializeComponent(void) {
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    grid[2, 1]->Value = 0;
    int n = 0;
    for each (DataGridViewColumn^ column in grid->Columns) column->Width = 20;
    for each (DataGridViewRow^ row in grid->Rows)
      for each (DataGridViewCell^ cell in row->Cells) cell->Value = ++n;
  }
};
