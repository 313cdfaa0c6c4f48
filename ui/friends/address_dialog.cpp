#include "ui/friends/reconnecting.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QCoreApplication>

namespace gridfire::ui::friends {
namespace {

struct AddressWords {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::friends::AddressDialog)
};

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

void askForAddress(control::Session& session, QWidget* parent, const std::function<void()>& then)
{
    const net::Address current = session.address();
    const bool hosting = session.hosting();
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("address");
    QLineEdit* field = kit::makeField(hosting ? QString::number(current.port) : net::toText(current));
    field->selectAll();
    QLabel* label = kit::makeLabel(
        hosting
            ? AddressWords::tr("The port to wait on. If you change it, tell your friend the new address.")
            : AddressWords::tr("The address and port that your friend's window shows. No code is needed."));
    label->setBuddy(field);
    QDialogButtonBox* buttons = kit::setUpDialog(*dialog, AddressWords::tr("Connection"));
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setText(AddressWords::tr("Try again"));

    const auto typed = [field, current, hosting] { return readAddress(field->text(), current, hosting); };
    QObject::connect(field, &QLineEdit::textChanged, ok,
                     [ok, typed] { ok->setEnabled(typed().has_value()); });
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, typed, then] {
        if (const auto address = typed())
            session.reconnect(*address);
        then();
    });
    dialog->setLayout(kit::makeColumn({label, field, buttons}));
    const int width = 24 * dialog->fontMetrics().height();
    dialog->resize(width, dialog->heightForWidth(width));
    dialog->open();
}

} // namespace gridfire::ui::friends
