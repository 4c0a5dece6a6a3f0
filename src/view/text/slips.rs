//! Why a learner's code could not be read. Each message names the fix.

use super::{Lang, Say};
use crate::c::{Feature, Places, Slip};

impl Say for Slip {
    fn say(&self, lang: Lang) -> String {
        self.say_in(&Places::default(), lang)
    }
}

impl Slip {
    /// Of a program whose files have these `places`.
    pub fn say_in(&self, places: &Places, lang: Lang) -> String {
        let place = |line: &usize| lang.place(&places.of(*line));
        match self {
            Self::DefinedInTwoFiles { name, line } => {
                let line = place(line);
                say!(
                    lang,
                    "{name} is defined on line {line} too. Keep one of them, or write static before each if they are different things.",
                    "{name} は、{line}行目でも定義されています。どちらか一方だけを残すか、別のものなら両方に static を付けてください。"
                )
            }
            Self::DefinedInHeader { name } => say!(
                lang,
                "two sources include this header, so each defines {name}. Move its definition to one source, and keep only a prototype or an extern declaration here.",
                "このヘッダーは2つのソースファイルから読み込まれるので、{name} が二重に定義されます。定義は1つのソースファイルに移し、ここにはプロトタイプ宣言か extern 宣言だけを残してください。"
            ),
            Self::NoSuchHeader { name, missing } => say!(
                lang,
                "{name} is not among the program's files, and {missing} is not known without it. Put it in the program's folder, or add it with the program in the lab. Nothing outside that folder is read.",
                "{name} が見つからないので、{missing} が何か分かりません。プログラムと同じフォルダーに置いてください（実験室では、プログラムと一緒に追加します）。フォルダーの外のファイルは読み込みません。"
            ),
            Self::IncludesItself => say!(
                lang,
                "headers include each other without end. Write #pragma once at the top of each.",
                "ヘッダーがお互いを際限なく読み込んでいます。それぞれの先頭に #pragma once と書いてください。"
            ),
            Self::MissingSemicolon => say!(
                lang,
                "a ; is missing at the end of this line. Add it.",
                "行の終わりに ; がありません。書き足してください。"
            ),
            Self::Expected { what } => say!(
                lang,
                "a {what} is missing here. Add it, or look for a missing operator.",
                "ここに {what} が必要です。書き足すか、演算子が抜けていないか確かめてください。"
            ),
            Self::ForNeedsSemicolons => say!(
                lang,
                "the three parts of a for are divided by ; as in for (k = 0; k < 3; k++).",
                "for の3つの部分は、for (k = 0; k < 3; k++) のように ; で区切ります。"
            ),
            Self::Backwards { meant } => {
                say!(
                    lang,
                    "this is the wrong way round. Write {meant}.",
                    "記号の順番が逆です。{meant} と書きます。"
                )
            }
            Self::SemicolonInDefine => say!(
                lang,
                "this ; would be copied to wherever the name is used. Remove it.",
                "この ; は、名前を使ったすべての場所にコピーされてしまいます。消してください。"
            ),
            Self::ExpectedValue => {
                say!(
                    lang,
                    "a number or a variable is missing here.",
                    "ここには、数か変数が必要です。"
                )
            }
            Self::ExpectedName => say!(
                lang,
                "a name is missing here.",
                "ここには、名前が必要です。"
            ),
            Self::Unclosed { bracket } => say!(
                lang,
                "this {bracket} is never closed. Add its partner.",
                "この {bracket} が閉じられていません。対になる括弧を書き足してください。"
            ),
            Self::Unopened { bracket } => say!(
                lang,
                "this {bracket} closes nothing. Remove it, or add its partner.",
                "この {bracket} に対応する開き括弧がありません。消すか、開き括弧を書き足してください。"
            ),
            Self::UnclosedComment => say!(
                lang,
                "this comment is never closed. End it with */.",
                "このコメントが閉じられていません。*/ で閉じてください。"
            ),
            Self::FullWidth { meant: ' ', .. } => say!(
                lang,
                "this is a full-width space. Turn off Japanese input, and type an ordinary space.",
                "全角の空白があります。日本語入力をオフにして、半角の空白に直してください。"
            ),
            Self::FullWidth { found, meant } => say!(
                lang,
                "{found} is a full-width character. Turn off Japanese input, and type {meant} instead.",
                "「{found}」は全角の文字です。日本語入力をオフにして、半角の {meant} に直してください。"
            ),
            Self::StrayCharacter { found } => say!(
                lang,
                "'{found}' cannot stand in C. Remove it, or put it in a comment after //.",
                "「{found}」は C のコードには書けません。消すか、// の後ろのコメントにしてください。"
            ),
            Self::BadNumber => say!(
                lang,
                "this is not an int. To multiply, write * as in 4*ys.",
                "int の数として読めません。かけ算は、4*ys のように * を書きます。"
            ),
            Self::UnknownName {
                name,
                similar: Some(similar),
            } => say!(
                lang,
                "{name} is not declared. Did you mean {similar}?",
                "{name} は宣言されていません。{similar} の間違いではありませんか。"
            ),
            Self::UnknownName {
                name,
                similar: None,
            } => say!(
                lang,
                "{name} is not declared. Check its spelling, or declare it: int {name};",
                "{name} は宣言されていません。つづりを確かめるか、int {name}; と宣言してください。"
            ),
            Self::DeclaredTwice { name } => say!(
                lang,
                "{name} is declared twice. Remove or rename one.",
                "{name} が2回宣言されています。片方を消すか、名前を変えてください。"
            ),
            Self::NotAssignable => say!(
                lang,
                "only a variable can be given a value. To compare, write ==.",
                "値を入れられるのは変数だけです。比べるときは == と書きます。"
            ),
            Self::Constant { name } => say!(
                lang,
                "{name} is const and cannot be changed. Use another variable.",
                "{name} は const なので変更できません。別の変数を使ってください。"
            ),
            Self::OutsideLoop { keyword } => say!(
                lang,
                "this {keyword} is not inside a loop. Look at the braces, and at any ; straight after for (...).",
                "この {keyword} は、ループの中にありません。中括弧の位置と、for (...) の直後の ; を確かめてください。"
            ),
            Self::ElseWithoutIf => say!(
                lang,
                "this else has no if. Put braces around the statements of the if.",
                "この else に対応する if がありません。if の中の文を中括弧で囲んでください。"
            ),
            Self::NoSuchLabel { name } => say!(
                lang,
                "there is no label {name}: in this function. Check its spelling, or add it where the goto should land.",
                "この関数の中にラベル {name}: がありません。つづりを確かめるか、goto で飛びたい場所に書き足してください。"
            ),
            Self::ChangedTwice { name } => say!(
                lang,
                "{name} is changed and used in one expression, and C does not say in which order. Split it into two statements.",
                "1つの式の中で {name} を変更しながら使っていて、C では順番が決まりません。2つの文に分けてください。"
            ),
            Self::Unsupported { text, feature } => {
                let advice = feature.say(lang);
                say!(
                    lang,
                    "'{text}' is not supported here. {advice}",
                    "「{text}」は、ここでは対応していない書き方です。{advice}"
                )
            }
            Self::TooManyVariables { limit } => say!(
                lang,
                "the limit is {limit} variables. Use fewer.",
                "変数は {limit} 個までです。減らしてください。"
            ),
            Self::TooDeep { limit } => say!(
                lang,
                "this is nested or chained more than {limit} deep. Split it up.",
                "入れ子や式のつながりが、上限の {limit} 段を超えています。分けて書いてください。"
            ),
            Self::UnclosedQuote { quote } => say!(
                lang,
                "this {quote} is never closed. Add its partner on the same line.",
                "この {quote} が閉じられていません。同じ行の中で閉じてください。"
            ),
            Self::UnmatchedDirective { missing } => say!(
                lang,
                "this line has no {missing} to go with it. Add one, or remove the line.",
                "この行に対応する {missing} がありません。書き足すか、この行を消してください。"
            ),
            Self::EqualsInDefine => say!(
                lang,
                "a #define takes no =. Write it as in #define N 16.",
                "#define に = は書きません。#define N 16 のように書きます。"
            ),
            Self::MacroTooLarge { limit } => say!(
                lang,
                "the macros grow past the limit of {limit} tokens here. Look for one that uses another twice over.",
                "マクロを展開すると、上限の {limit} 語を超えます。ほかのマクロを何重にも使っているものがないか確かめてください。"
            ),
            Self::Misspelt { name, meant } => say!(
                lang,
                "{name} is not known here. Did you mean {meant}?",
                "{name} という語は、ここでは使えません。{meant} の間違いではありませんか。"
            ),
            Self::UnknownType { name } => say!(
                lang,
                "{name} is not a known type. Check its spelling, or define it above this line.",
                "{name} という型はありません。つづりを確かめるか、この行より上で定義してください。"
            ),
            Self::UnknownFunction { name } => say!(
                lang,
                "there is no function {name}, in this file or in the library that is built in. Check its spelling, or write it in this file.",
                "関数 {name} は、このファイルにも、用意されているライブラリにもありません。つづりを確かめるか、このファイルの中に書いてください。"
            ),
            Self::UnknownArray { name } => say!(
                lang,
                "{name} is not declared. Check its spelling, or declare it above this line, with its size if it is an array.",
                "{name} は宣言されていません。つづりを確かめるか、この行より上で宣言してください（配列なら大きさも書きます）。"
            ),
            Self::UnknownValue { name } => say!(
                lang,
                "{name} is not declared. Check its spelling, or declare it above this line and give it a value.",
                "{name} は宣言されていません。つづりを確かめるか、この行より上で宣言して値を入れてください。"
            ),
            Self::UnknownMember { name, kind } => say!(
                lang,
                "{kind} has no member {name}. Check its spelling.",
                "{kind} には、{name} というメンバーがありません。つづりを確かめてください。"
            ),
            Self::OutOfScope { name, line } => {
                let line = place(line);
                say!(
                    lang,
                    "{name} is not declared here: the one on line {line} cannot be seen from this place. If you mean that one, pass it as an argument or declare it further out. If not, declare another here.",
                    "{name} は、ここでは宣言されていません。{line} 行目の {name} は、ここからは見えません。同じものを使うなら、引数で渡すか、もっと外側で宣言してください。別のものなら、ここで宣言してください。"
                )
            }
            Self::OutsideFunction => say!(
                lang,
                "this stands outside every function, where only declarations may. Look at the braces above it.",
                "この文は関数の外にあります。関数の外に書けるのは宣言だけです。これより上の中括弧の対応を確かめてください。"
            ),
            Self::OutsideSwitch => say!(
                lang,
                "this is not inside a switch. Look at the braces.",
                "これは switch の中にありません。中括弧の位置を確かめてください。"
            ),
            Self::SemicolonBeforeBody => say!(
                lang,
                "this ; cuts the function off from its body. Remove it.",
                "この ; で、関数の名前と本体が切り離されています。消してください。"
            ),
            Self::NotDefined { name } => say!(
                lang,
                "the function {name} is declared, but its body is not in this file. Write it, with the same name.",
                "関数 {name} は宣言されていますが、本体がこのファイルにありません。同じ名前で本体を書いてください。"
            ),
            Self::OtherResult { name, line } => {
                let line = place(line);
                say!(
                    lang,
                    "{name} returns another type here than on line {line}. Make them the same.",
                    "{name} の戻り値の型が、{line} 行目と違います。同じにしてください。"
                )
            }
            Self::ReturnsValue { name } => say!(
                lang,
                "{name} is void, so it returns no value. Write return; or give the function a type.",
                "{name} は void なので、値を返せません。return; と書くか、関数に戻り値の型を付けてください。"
            ),
            Self::Arguments {
                name,
                wanted,
                given,
            } => say!(
                lang,
                "the number of arguments for {name} is {wanted}, but here it is {given}.",
                "{name} の引数は {wanted} 個ですが、ここでは {given} 個渡しています。"
            ),
            Self::NotAFunction { name } => say!(
                lang,
                "{name} is not a function here. Write [ ] for an element and * to multiply, or rename a variable that hides the function.",
                "ここでの {name} は関数ではありません。要素なら [ ]、かけ算なら * を書きます。同じ名前の変数が関数を隠しているなら、名前を変えてください。"
            ),
            Self::FunctionAsValue { name } => say!(
                lang,
                "{name} is a function. Call it, as {name}(…), or declare a variable of that name.",
                "{name} は関数です。{name}(…) と書いて呼び出すか、この名前の変数を宣言してください。"
            ),
            Self::NotAnArray { name } => say!(
                lang,
                "{name} is not an array, so it takes no [ ]. Compare it with its declaration.",
                "{name} は配列ではないので、[ ] は付けられません。宣言と見比べてください。"
            ),
            Self::WholeArray { name } => say!(
                lang,
                "{name} is an array, and cannot be given a value as a whole. Add the [ ] of one element.",
                "{name} は配列なので、まとめて値を入れることはできません。[ ] で要素を指定してください。"
            ),
            Self::NeedsArrow { name } => say!(
                lang,
                "{name} is a pointer. Write -> in place of the dot.",
                "{name} はポインタです。. の代わりに -> と書きます。"
            ),
            Self::NoAddress => say!(
                lang,
                "only a variable has an address.",
                "アドレスを取れるのは変数だけです。"
            ),
            Self::WrongType { given, wanted } => say!(
                lang,
                "this is of type {given}, where {wanted} is needed. Compare it with the declaration: the number of [ ], their sizes, and any * or &.",
                "ここには {wanted} 型が必要ですが、これは {given} 型です。[ ] の数と大きさ、* や & を宣言と見比べてください。"
            ),
            Self::BadOperand { kind } => say!(
                lang,
                "a value of type {kind} cannot be used like this. Look for a missing [ ], or a wrong operator.",
                "{kind} 型の値は、このようには使えません。[ ] が足りなくないか、演算子が合っているか確かめてください。"
            ),
            Self::NoSize { kind } => say!(
                lang,
                "the size of {kind} is not known here. Use a type that is fully defined above this line.",
                "ここでは {kind} の大きさが決まりません。この行より上で定義が済んでいる型を使ってください。"
            ),
            Self::NotConstant => say!(
                lang,
                "a constant is needed here. Use a number, a #define or a const int.",
                "ここには定数が必要です。数か、#define や const int で決めた名前を使ってください。"
            ),
            Self::NeedsLength => say!(
                lang,
                "this array needs a size in its [ ]. Only the first may be left out, and only with initial values or in a parameter.",
                "この配列は、[ ] の中に大きさが必要です。省略できるのは、初期値があるときや引数のときの、最初の [ ] だけです。"
            ),
            Self::BadLength { length } => say!(
                lang,
                "an array cannot have the size {length}. Make it 1 or more.",
                "配列の大きさを {length} にはできません。1 以上にしてください。"
            ),
            Self::NeedsBraces => say!(
                lang,
                "the initial values of an array go in braces, as in = {{0}}.",
                "配列の初期値は、= {{0}} のように中括弧で囲みます。"
            ),
            Self::TooManyValues { kind } => say!(
                lang,
                "there are more initial values than {kind} holds. Count them, and check the size.",
                "初期値が、{kind} に入る数より多くあります。個数と大きさを確かめてください。"
            ),
            Self::TooComplex => say!(
                lang,
                "this expression is too large to work out. Split it up.",
                "この式は大きすぎて計算できません。分けて書いてください。"
            ),
            Self::FunctionInFunction => say!(
                lang,
                "a function cannot be written inside another. Close the one above with }} first, or move this one out of it.",
                "関数の中に、別の関数は書けません。上の関数を先に }} で閉じるか、この関数を外へ出してください。"
            ),
            Self::Lookalike { found, meant } => say!(
                lang,
                "{found} is not an operator of C. Type {meant} instead.",
                "「{found}」は C の演算子ではありません。半角の {meant} に直してください。"
            ),
            Self::MissingBrace { line } => {
                let line = place(line);
                say!(
                    lang,
                    "a {{ seems to be missing here, since the }} on line {line} has no partner. Add it.",
                    "ここに {{ が抜けているようです。{line} 行目の }} と対になる {{ を書き足してください。"
                )
            }
            Self::ConditionAfterElse => say!(
                lang,
                "an else takes no condition. Write else if (…), or remove the condition.",
                "else には条件を付けられません。else if (…) と書くか、条件を消してください。"
            ),
            Self::SemicolonAfterIf => say!(
                lang,
                "this ; ends the if, so the else below has none. Remove the ;.",
                "この ; で if 文が終わってしまい、下の else とつながりません。; を消してください。"
            ),
            Self::DeclarationAsArgument => say!(
                lang,
                "in a call, an argument has no type and no empty [ ]. Write only its name, as in f(a).",
                "関数を呼び出すときは、引数に型や空の [ ] を付けません。f(a) のように名前だけを書きます。"
            ),
            Self::OtherParameters { name, line } => {
                let line = place(line);
                say!(
                    lang,
                    "{name} has other parameters here than in its prototype on line {line}. Make them the same.",
                    "{name} の引数が、{line} 行目のプロトタイプ宣言と違います。同じにしてください。"
                )
            }
            Self::ReferenceNeedsVariable { kind } => say!(
                lang,
                "a reference ({kind} &) needs a variable of type {kind} here. Give it one, or remove the & if only the value is needed.",
                "参照（{kind} &）に渡せるのは、{kind} 型の変数だけです。その型の変数を渡すか、値だけが必要なら宣言の & を外してください。"
            ),
            Self::ScanNeedsAddress { name } => say!(
                lang,
                "scanf needs the address of the variable that it reads into. Write &{name}.",
                "scanf で読み込む変数には & が必要です。&{name} と書いてください。"
            ),
            Self::TextNeedsArray { name } => say!(
                lang,
                "a string is read into an array of char, and {name} is not one. Declare one, as in char s[100], or change the %s.",
                "文字列は char の配列に読み込みますが、{name} は配列ではありません。char s[100] のように宣言するか、%s を別の書式に変えてください。"
            ),
            Self::AddressAfterCin => say!(
                lang,
                "unlike scanf, cin takes no & before a variable. Remove the &.",
                "scanf と違って、cin では変数の前に & を付けません。& を消してください。"
            ),
            Self::StreamCopied => say!(
                lang,
                "a stream cannot be copied, nor can an object that holds one. Take it by reference, as in void load(ifstream &in).",
                "ストリームや、それを持つオブジェクトはコピーできません。void load(ifstream &in) のように、参照で受け取ってください。"
            ),
            Self::StreamOperator => say!(
                lang,
                "cout takes << before each value, and cin takes >>. Check the operators here.",
                "cout では <<、cin では >> を、1つ1つの値の前に書きます。記号を確かめてください。"
            ),
            Self::OnlyForOutput { name } => say!(
                lang,
                "{name} is for cout. Check that each part from cout up to here is joined by <<. With cin, leave it out.",
                "{name} は cout で使うものです。cout からここまでが、すべて << でつながっているか確かめてください。cin には付けません。"
            ),
            Self::TextAssigned { name } => say!(
                lang,
                "= cannot put a string into the array {name}. Copy it with strcpy({name}, …), or compare with strcmp.",
                "配列 {name} に、= で文字列を入れることはできません。コピーするなら strcpy({name}, …)、比べるなら strcmp を使います。"
            ),
            Self::NeedsDot { name } => say!(
                lang,
                "{name} is a struct, not a pointer, so it takes no -> or *. Write a dot before a member.",
                "{name} はポインタではなく構造体なので、-> や * は使えません。メンバーの前には . を書きます。"
            ),
            Self::PrintedForm {
                lacks_designer,
                has_remarks,
            } => {
                let designer = say!(
                    lang,
                    "this form has its designer part (InitializeComponent) left out, as the lecture's site prints it. Use the whole Form1.h of your Visual Studio project.",
                    "このフォームは、講義のサイトの掲載コードと同じく、デザイナーの部分（InitializeComponent）が省かれています。Visual Studio のプロジェクトにある Form1.h を、丸ごと使ってください。"
                );
                let remarks = say!(
                    lang,
                    "A remark after ' is the lecture site's way of explaining, and is not C++. Remove it, or write // in place of the '.",
                    "' の後ろの説明は講義のサイトの書き方で、C++ では使えません。消すか、' を // に直してください。"
                );
                lang.sentences(
                    [
                        lacks_designer.then_some(designer),
                        has_remarks.then_some(remarks),
                    ]
                    .into_iter()
                    .flatten(),
                )
            }
            Self::Indices { wanted, given } => say!(
                lang,
                "the number of indices or sizes here must be {wanted}, but it is {given}. In .NET, two go in one pair of brackets, as in [1, 2].",
                "ここに書く添字や大きさは {wanted} 個ですが、{given} 個になっています。.NET では、2つの添字を [1, 2] のように1組の括弧に書きます。"
            ),
            Self::NotWired { name } => say!(
                lang,
                "no button is connected to {name}, so nothing would run. In Visual Studio's designer, choose it for the button's Click event.",
                "{name} がどのボタンにも結び付けられていないので、何も実行されません。Visual Studio のデザイナーで、ボタンの Click イベントにこの関数を選んでください。"
            ),
            Self::Private { name, class } => say!(
                lang,
                "{name} is private in {class}, so only the methods of {class} can use it. Move it under public:, or add a method that uses it.",
                "{name} は {class} の private なメンバーなので、{class} のメソッドの中でしか使えません。public: の下に移すか、それを使うメソッドを作ってください。"
            ),
            Self::NoOperator { sign, kind } => say!(
                lang,
                "this needs {sign} between two values of type {kind}, which has none. Use their members, or write an operator{sign} for it.",
                "ここでは {kind} 型の2つの値に {sign} を使いますが、この型には {sign} がありません。メンバーを使って書くか、operator{sign} を定義してください。"
            ),
            Self::NeedsObject { name } => say!(
                lang,
                "{name} belongs to an object, and there is none here. Write the object and a dot before it. In a lambda, capture this.",
                "{name} はオブジェクトのメンバーですが、ここにはそのオブジェクトがありません。前にオブジェクトの名前と . を書いてください。ラムダ式では this をキャプチャします。"
            ),
            Self::Bindings {
                kind,
                wanted,
                given,
            } => say!(
                lang,
                "there are {given} names in the [ ], but a value of type {kind} has {wanted} parts. Give each part one name.",
                "[ ] の中の名前は {given} 個ですが、{kind} 型の値の要素は {wanted} 個です。要素1つに名前を1つ書いてください。"
            ),
            Self::NoSuchForm { name, given } => say!(
                lang,
                "no form of {name} that is built in here takes ({given}). Check the number of the arguments, their order and their types.",
                "ここに用意されている {name} には、({given}) という引数を受け取るものがありません。引数の数、順番、型を確かめてください。"
            ),
            Self::RealRemainder => say!(
                lang,
                "% works only on integers. Use int, or fmod(x, y) for the remainder of real numbers.",
                "% は整数にしか使えません。int 型を使うか、小数の余りなら fmod(x, y) と書いてください。"
            ),
        }
    }
}

impl Say for Feature {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Container => say!(
                lang,
                "Use vector, string, set, map or a plain array, and plain pointers.",
                "vector、string、set、map、ふつうの配列やポインタを使ってください。"
            ),
            Self::Class => say!(
                lang,
                "Templates of your own and unions are not run. Write the function or the class for the one type that you use.",
                "自作のテンプレートと共用体は実行できません。使う型に合わせた、ふつうの関数やクラスにしてください。"
            ),
            Self::Inheritance => say!(
                lang,
                "Inheritance is not run. Put the members in one class, or make the other class a member.",
                "継承は実行できません。1つのクラスにまとめるか、もう一方のクラスをメンバーにしてください。"
            ),
            Self::Destructor => say!(
                lang,
                "An object with a destructor or a copy constructor of its own cannot be used in this way here. Keep it in a plain variable, or hold a pointer to it.",
                "自作のデストラクタやコピーコンストラクタがあるオブジェクトは、この使い方では実行できません。ふつうの変数に入れるか、ポインタで持ってください。"
            ),
            Self::Exception => say!(
                lang,
                "Exceptions are not run. Return false or an error code, and test it with if.",
                "例外は実行できません。false やエラーを表す値を return して、if で調べてください。"
            ),
            Self::Thread => say!(
                lang,
                "Threads are not run. Call the functions one after another.",
                "スレッドは実行できません。関数を順番に呼び出してください。"
            ),
            Self::File => say!(
                lang,
                "A program here reaches no other program, and no network. Read standard input or a file beside it, and print the result.",
                "ここでは、ほかのプログラムやネットワークは使えません。標準入力か、同じフォルダーのファイルから読み、結果は画面に表示してください。"
            ),
            Self::Library => say!(
                lang,
                "It is not in the library that is built in. Do without it, or write the same work yourself.",
                "用意されているライブラリにはありません。使わずに済ませるか、同じ処理を自分で書いてください。"
            ),
            Self::RandomOrTime => say!(
                lang,
                "Use rand() or mt19937 for random numbers, and clock(), time() or steady_clock for time.",
                "乱数には rand() か mt19937 を、時間には clock()、time()、steady_clock を使ってください。"
            ),
            Self::RealAbs => say!(
                lang,
                "C drops the fraction here and C++ keeps it. Write fabs(x) to keep it, or abs((int)x) to drop it.",
                "abs に小数を渡すと、C では小数部分が切り捨てられ、C++ では残ります。残すなら fabs(x)、切り捨てるなら abs((int)x) と書いてください。"
            ),
            Self::Namespace => say!(
                lang,
                "The same name in two namespaces cannot be told apart. Rename one.",
                "別々の名前空間にある同じ名前は区別できません。片方の名前を変えてください。"
            ),
            Self::Overload => say!(
                lang,
                "Overloads that differ only by const, enum or long long cannot be told apart. Rename one.",
                "const、enum、long long だけが違う同じ名前の関数は区別できません。片方の名前を変えてください。"
            ),
            Self::AddressAsNumber => say!(
                lang,
                "Addresses and numbers cannot be turned into each other. To print an address, use %p.",
                "アドレスと数は、互いに変換できません。アドレスを表示するには %p を使ってください。"
            ),
            Self::Directive => say!(
                lang,
                "The lines that are understood are #include, #define, #undef, #if and its kin, and #pragma.",
                "使えるのは、#include、#define、#undef、#if の仲間、#pragma です。"
            ),
            Self::Designator => say!(
                lang,
                "Write the initial values in order, with no names or indices.",
                "初期値は、名前や添字を付けずに順番に書いてください。"
            ),
            Self::OpenMember => say!(
                lang,
                "Give the array in the struct a size.",
                "struct の中の配列には、大きさを書いてください。"
            ),
            Self::FunctionPointer => say!(
                lang,
                "A pointer to a function, or a function<…>, can hold only a function or a lambda of your own, with exactly its parameters and result.",
                "関数へのポインタや function<…> に入れられるのは、引数と戻り値の型がまったく同じ、自作の関数かラムダ式だけです。"
            ),
            Self::LongCharacter => say!(
                lang,
                "Single quotes hold one half-width character. Put anything else in double quotes.",
                "一重引用符に入れられるのは、半角の1文字だけです。それ以外は二重引用符で囲んでください。"
            ),
            Self::Reinterpreting => say!(
                lang,
                "Memory cannot be read as another type. Keep to the type that it was declared with.",
                "メモリを別の型として読むことはできません。宣言したときの型のまま使ってください。"
            ),
            Self::DotNet => say!(
                lang,
                "Only part of .NET is built in: strings, arrays, numbers, Random, time, labels, text boxes, message boxes and a DataGridView.",
                "用意されている .NET の機能は、文字列、配列、数、Random、時間、ラベル、テキストボックス、メッセージボックス、DataGridView だけです。"
            ),
            Self::Construct => say!(
                lang,
                "Write it with plain variables, functions and statements.",
                "ふつうの変数、関数、文で書いてください。"
            ),
        }
    }
}
