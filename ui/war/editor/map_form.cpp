#include "ui/war/editor/map_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gridfire::ui::editor {

MapForm::MapForm(MapDocument& document) : document_(document), rows_(new QFormLayout(this))
{
    rows_->setVerticalSpacing(4);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

template <class Control, class T>
void MapForm::bind(Control* control, auto changed, auto read, auto display, const Entry<T>& entry)
{
    connect(control, changed, this, [=, this] {
        // Typing and stepping go on, but each tick and choice is a step of its own.
        const bool goesOn = !std::is_same_v<Control, QCheckBox> && !std::is_same_v<Control, QComboBox>;
        document_.edit([&](storage::MapFile& map) { entry.set(map, std::invoke(read, control)); },
                       goesOn ? control : nullptr);
    });
    refreshers_.emplace_back([=, this] {
        const QSignalBlocker quiet(control);
        if (const T value = entry.get(document_.map()); value != std::invoke(read, control))
            std::invoke(display, control, value);
    });
}

QSpinBox* MapForm::addNumber(const QString& label, int least, int most, const Entry<int>& entry)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    bind(box, &QSpinBox::valueChanged, &QSpinBox::value, &QSpinBox::setValue, entry);
    rows_->addRow(label, box);
    return box;
}

QComboBox* MapForm::addChoice(const QString& label, const QStringList& names, const Entry<int>& entry)
{
    auto* box = new QComboBox;
    box->setPlaceholderText(tr("As the file says"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(names);
    bind(box, &QComboBox::currentIndexChanged, &QComboBox::currentIndex, &QComboBox::setCurrentIndex, entry);
    rows_->addRow(label, box);
    return box;
}

void MapForm::addLine(const QString& label, int longest, const Entry<QString>& entry)
{
    auto* line = new QLineEdit;
    line->setMaxLength(longest);
    bind(line, &QLineEdit::textChanged, &QLineEdit::text, &QLineEdit::setText, entry);
    rows_->addRow(label, line);
}

void MapForm::addParagraph(const QString& label, int longest, const Entry<QString>& entry)
{
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setFixedHeight(4 * box->fontMetrics().lineSpacing() + 12);
    connect(box, &QPlainTextEdit::textChanged, box, [box, longest] {
        if (box->toPlainText().size() <= longest)
            return;
        box->setPlainText(box->toPlainText().left(longest));
        box->moveCursor(QTextCursor::End);
    });
    bind(box, &QPlainTextEdit::textChanged, &QPlainTextEdit::toPlainText, &QPlainTextEdit::setPlainText,
         entry);
    rows_->addRow(label, box);
}

QCheckBox* MapForm::makeSwitch(const QString& text, const Entry<bool>& entry)
{
    auto* box = new QCheckBox(text);
    bind(box, &QCheckBox::toggled, &QCheckBox::isChecked, &QCheckBox::setChecked, entry);
    return box;
}

void MapForm::refresh()
{
    for (const auto& refresher : refreshers_)
        refresher();
}

} // namespace gridfire::ui::editor
