#include "ui/kit/widgets/message_boxes.h"

#include <QMessageBox>
#include <QPushButton>

namespace gridfire::ui::kit {
namespace {

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text)
{
    auto* box = new QMessageBox(icon, {}, {}, QMessageBox::NoButton, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

} // namespace

void confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> onYes)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question);
    const QPushButton* agree = box->addButton(yes, QMessageBox::AcceptRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    // Queued, since what was agreed to may delete the box's parent.
    QObject::connect(agree, &QPushButton::clicked, parent, std::move(onYes), Qt::QueuedConnection);
    box->open();
}

void warn(QWidget* parent, const QString& message)
{
    makeMessageBox(parent, QMessageBox::Warning, message)->open();
}

} // namespace gridfire::ui::kit
