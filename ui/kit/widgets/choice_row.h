#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace gridfire::ui::kit {

/// A few radio buttons side by side in one frame, so that every choice shows.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    /// `name` is its accessible name.
    explicit ChoiceRow(const QString& name);

    void add(const QString& text, const QString& explanation);
    /// In the order of adding; -1 until one is chosen.
    int chosen() const { return group_.checkedId(); }
    void choose(int index);

signals:
    /// By the player, and not by choose().
    void picked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup group_;
};

} // namespace gridfire::ui::kit
