#pragma once

#include "common/seat.h"
#include "ui/kit/widgets/page.h"

namespace gridfire::ui::shell {

/// Stands between two people's turns. It is told only their names, so it has nothing to give away.
class CoverPage : public kit::Page {
    Q_OBJECT

public:
    CoverPage(const PerSeat<QString>& names, Seat next, QWidget* parent = nullptr);

signals:
    void ready();
};

} // namespace gridfire::ui::shell
