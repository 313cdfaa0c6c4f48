#pragma once

#include "net/failure.h"

#include <QCoreApplication>

namespace gridfire::ui::friends {

class NetworkWords {
    Q_DECLARE_TR_FUNCTIONS(NetworkWords)

public:
    /// What went wrong, and what to do next. Plain text.
    static QString explain(const net::Failure& failure);

    static QString notAnInvitation();
};

} // namespace gridfire::ui::friends
