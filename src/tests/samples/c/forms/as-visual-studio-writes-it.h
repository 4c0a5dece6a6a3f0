#pragma once
#include <time.h>

namespace 数独 {

	using namespace System;
	using namespace System::ComponentModel;
	using namespace System::Collections;
	using namespace System::Windows::Forms;
	using namespace System::Data;
	using namespace System::Drawing;

	/// <summary>
	/// Form1 の概要
	/// </summary>
	public ref class Form1 : public System::Windows::Forms::Form
	{
	public:
		Form1(void)
		{
			InitializeComponent();
			m = gcnew array<int, 2>(N, N);
		}

	protected:
		~Form1()
		{
			if (components)
			{
				delete components;
			}
		}
	private: System::Windows::Forms::Button^  button1;
	private: System::Windows::Forms::Button^  button2;
	private: System::Windows::Forms::DataGridView^  dataGridView1;
	private: System::Windows::Forms::DataGridViewTextBoxColumn^  Column1;
	private: System::Windows::Forms::DataGridViewTextBoxColumn^  Column2;
	private: System::Windows::Forms::DataGridViewTextBoxColumn^  Column3;
	private: System::Windows::Forms::DataGridViewTextBoxColumn^  Column4;
	private: System::Windows::Forms::Label^  label1;
	private: System::Windows::Forms::Label^  label2;
	private: System::Windows::Forms::TextBox^  textBox1;
	protected:

	private:
		System::ComponentModel::Container ^components;
		literal int N = 4;
		array<int, 2>^ m;
		int s, wanted;

#pragma region Windows Form Designer generated code
		void InitializeComponent(void)
		{
			System::Windows::Forms::DataGridViewCellStyle^  dataGridViewCellStyle1 = (gcnew System::Windows::Forms::DataGridViewCellStyle());
			System::ComponentModel::ComponentResourceManager^  resources = (gcnew System::ComponentModel::ComponentResourceManager(Form1::typeid));
			this->components = gcnew System::ComponentModel::Container();
			this->button1 = (gcnew System::Windows::Forms::Button());
			this->dataGridView1 = (gcnew System::Windows::Forms::DataGridView());
			this->Column1 = (gcnew System::Windows::Forms::DataGridViewTextBoxColumn());
			(cli::safe_cast<System::ComponentModel::ISupportInitialize^  >(this->dataGridView1))->BeginInit();
			this->SuspendLayout();
			// 
			// button1
			// 
			this->button1->Font = (gcnew System::Drawing::Font(L"MS UI Gothic", 18, System::Drawing::FontStyle::Regular, System::Drawing::GraphicsUnit::Point, 
				static_cast<System::Byte>(128)));
			this->button1->Location = System::Drawing::Point(12, 9);
			this->button1->Text = L"実行";
			this->button1->Click += gcnew System::EventHandler(this, &Form1::button1_Click);
			this->button2->Click += gcnew System::EventHandler(this, &Form1::button2_Click);
			dataGridViewCellStyle1->Alignment = System::Windows::Forms::DataGridViewContentAlignment::MiddleCenter;
			this->dataGridView1->Columns->AddRange(gcnew cli::array< System::Windows::Forms::DataGridViewColumn^  >(4) {this->Column1, 
				this->Column2, this->Column3, this->Column4});
			this->dataGridView1->CellContentClick += gcnew System::Windows::Forms::DataGridViewCellEventHandler(this, &Form1::dataGridView1_CellContentClick);
			this->Column1->HeaderText = L"";
			this->label1->Text = L"個数";
			this->textBox1->Text = L"2";
			this->AutoScaleDimensions = System::Drawing::SizeF(6, 12);
			this->Controls->Add(this->dataGridView1);
			this->Text = L"Form1";
			this->Load += gcnew System::EventHandler(this, &Form1::opened);
			(cli::safe_cast<System::ComponentModel::ISupportInitialize^  >(this->dataGridView1))->EndInit();
			this->ResumeLayout(false);
			this->PerformLayout();
		}
#pragma endregion
	private: System::Void opened(System::Object^  sender, System::EventArgs^  e) {
			for (int i = 0; i < dataGridView1->ColumnCount; i++) dataGridView1->Columns[i]->Width = this->Width / N - 2;
			dataGridView1->DefaultCellStyle->Font = gcnew System::Drawing::Font("Arial", 12);
			this->Size = System::Drawing::Size(300, 300);
		}
	private: System::Void button2_Click(System::Object^  sender, System::EventArgs^  e) {
			dataGridView1->Rows->Clear();
		}
	private: System::Void button1_Click(System::Object^  sender, System::EventArgs^  e) {
			DateTime^ start = DateTime::Now;
			button1->Enabled = false;
			wanted = int::Parse(textBox1->Text);
			f(0);
			TimeSpan spent = DateTime::Now.Subtract(*start);
			this->Text = spent.TotalSeconds.ToString();
			label2->Text = s + L" 個";
			MessageBox::Show("done", "title", MessageBoxButtons::OK);
		}
		void f(char g) {
			int y = g / N, x = g % N;
			if (g == N * N) { show(); s++; return; }
			for (m[y, x] = 1; m[y, x] <= N && s < wanted; m[y, x]++) {
				bool ok = true;
				for (int k = 0; k < g; k++)
					if (m[k / N, k % N] == m[y, x] && (k / N == y || k % N == x || (k / 8 == y / 2 && k % N / 2 == x / 2))) ok = false;
				if (ok) f(g + 1);
			}
			m[y, x] = 0;
		}
		void show() {
			int top = dataGridView1->RowCount - 1;
			dataGridView1->Rows->Add(N + 1);
			for (int y = 0; y < m->GetLength(0); y++)
				for (int x = 0; x < N; x++) {
					if (s == 0) dataGridView1[x, top + y]->Value = m[y, x];
					else dataGridView1->Rows[top + y]->Cells[x]->Value = Convert::ToString(m[y, x]);
					dataGridView1[x, top + y]->Style->BackColor = x < 2 ? Color::White : Color::FromArgb(1, 2, 3);
				}
			Application::DoEvents();
			Refresh();
		}
	private: System::Void dataGridView1_CellContentClick(System::Object^  sender, System::Windows::Forms::DataGridViewCellEventArgs^  e) {
		}
	};
}
