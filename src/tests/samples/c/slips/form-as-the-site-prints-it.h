#pragma once
int s;
namespace 数独 {
・
・
#pragma endregion
  private: System::Void button1_Click(System::Object^ sender, System::EventArgs^ e) {
    s = 0; '個数を数える
  }
};
}
