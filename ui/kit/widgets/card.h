#pragma once

#include <QFrame>

class QLabel;

namespace gridfire::ui::kit {

/// A rounded panel.
class Card : public QFrame {
    Q_OBJECT

public:
    using QFrame::QFrame;
    explicit Card(QLayout* content) { setLayout(content); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A number in large type, with its name above it and a note below. A screen reader gets all three at once.
class Figure : public QWidget {
    Q_OBJECT

public:
    Figure();

    /// With no value there is nothing to show, and the figure hides.
    void present(const QString& name, const QString& value, const QString& note = {});

private:
    QLabel* name_;
    QLabel* value_;
    QLabel* note_;
};

} // namespace gridfire::ui::kit
