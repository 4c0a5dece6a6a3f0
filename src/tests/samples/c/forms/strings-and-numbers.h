using namespace System;
public ref class Form1 : public System::Windows::Forms::Form {
  TextBox^ textBox1;
  void InitializeComponent(void) {
    this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
  }
  System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    String^ s = "  Sudoku 16 ", ^t;
    char small = 65;
    Int32 n = 7;
    say(s->Trim()->Substring(7) + "|" + s->Length + "|" + (t == nullptr) + "|" + (s->Trim() == "Sudoku 16"));
    say(small.ToString() + " " + ((Char)small).ToString() + " " + Convert::ToChar('A' + 2) + " " + s[2] + L'字');
    say(n.ToString("D2") + " " + (255).ToString("X") + " " + (2.5).ToString("F0") + " " + (1234567).ToString("N0") + " " + (0.1 + 0.2));
    say(String::Format("[{0,3}|{1,-3}|{2:0.00}|{{}}]", n, "a", 1.0 / 3) + n.ToString()->PadLeft(3, '*'));
    say("n = " + n + ", " + Convert::ToInt32("ff", 16) + " " + Convert::ToInt32(2.5) + " " + Convert::ToString(11, 16));
    say(Int32::TryParse("x", n) + " " + n + " " + double::Parse(" 1.5") + " " + int::MaxValue);
    say(Math::Sqrt(16) + " " + Math::Max(2, 3) + " " + Math::Abs(-4) + " " + Math::Round(3.5) + " " + (int)Math::Pow(2, 10));
    array<String^>^ parts = gcnew array<String^>{"1,2", L"3"};
    array<int>^ numbers = {4, 5, 6};
    array<array<int>^>^ rows = gcnew array<array<int>^>(2);
    rows[1] = numbers;
    System::Text::StringBuilder^ all = gcnew System::Text::StringBuilder();
    for each (int v in rows[1]) all->Append(v == 5 ? "." : v.ToString());
    say(String::Join("-", parts[0]->Split(',')) + " " + all->ToString() + " " + numbers->Length);
    Object^ boxed = 12;
    say((safe_cast<int>(boxed) + 1).ToString() + " " + boxed->ToString());
  }
  void say(String^ line) { textBox1->Text += line + Environment::NewLine; }
};
