#pragma once

#include "ui/kit/accessibility/reader_arrival.h"

#include <QWidget>

namespace gridfire::ui::kit {

/// Makes a screen reader say something without moving the focus. Qt 6.4 has no call for that, so this is a
/// widget of no size that poses as a notification, which is read out each time it appears.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    void announce(const QString& text);

private:
    void appear();

    QString text_;
    ReaderArrival arrival_{[this] { appear(); }};
};

} // namespace gridfire::ui::kit
