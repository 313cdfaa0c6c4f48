#pragma once

#include <QWidget>

class QSpinBox;

namespace gridfire::ui::kit {

/// A small number between a minus and a plus button. To the keyboard and a screen reader it is one spin box.
class Stepper : public QWidget {
    Q_OBJECT

public:
    Stepper(const QString& name, int least, int most);

    int value() const;
    /// Does not emit changed().
    void setValue(int value);

signals:
    void changed();

private:
    QSpinBox* box_;
};

} // namespace gridfire::ui::kit
