#include "ui/friends/address_dialog.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace gridfire::ui::friends {
namespace {

/// A bare number is another port at the same address. A host that changes its port listens everywhere if the
/// old address is no longer this computer's.
std::optional<net::Address> readAddress(const QString& text, net::Address current, bool hosting)
{
    if (hosting &&
        std::ranges::count(net::adapterAddresses(), current.host, &net::AdapterAddress::address) == 0)
        current.host.clear();
    if (const quint16 port = text.toUShort(); port != 0)
        return net::Address{current.host, port};
    if (hosting)
        return std::nullopt;
    return net::readInvitation(text).address;
}

} // namespace

AddressDialog::AddressDialog(const net::Address& current, bool hosting, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Connection"));
    QLineEdit* field = kit::makeField(hosting ? QString::number(current.port) : net::toText(current));
    field->selectAll();
    QLabel* label = kit::makeLabel(
        hosting ? tr("The port to wait on. If you change it, tell your friend the new address.")
                : tr("The address and port that your friend's window shows. No code is needed."));
    label->setBuddy(field);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setText(tr("Try again"));

    const auto typed = [field, current, hosting] { return readAddress(field->text(), current, hosting); };
    connect(field, &QLineEdit::textChanged, this, [ok, typed] { ok->setEnabled(typed().has_value()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, typed] {
        accept();
        if (const auto address = typed())
            emit chosen(*address);
    });
    setLayout(kit::makeColumn({label, field, buttons}));
    const int width = 24 * fontMetrics().height();
    resize(width, heightForWidth(width));
}

} // namespace gridfire::ui::friends
