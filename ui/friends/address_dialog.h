#pragma once

#include "net/invitation.h"

#include <QDialog>

namespace gridfire::ui::friends {

/// Asks where to take an interrupted game up again: a guest for the host's address, a host for a port.
class AddressDialog : public QDialog {
    Q_OBJECT

public:
    AddressDialog(const net::Address& current, bool hosting, QWidget* parent);

signals:
    void chosen(const gridfire::net::Address& address);
};

} // namespace gridfire::ui::friends
