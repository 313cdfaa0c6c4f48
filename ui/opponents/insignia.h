#pragma once

#include "ui/kit/theme/art.h"

#include <QWidget>

namespace gridfire::ui::opponents {

/// A profile's insignia, as many lines of text high as it is told.
class Insignia : public QWidget {
public:
    Insignia(QString art, qreal lines, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    kit::Art art_;
};

} // namespace gridfire::ui::opponents
