#pragma once

#include <QAccessible>
#include <QWidget>

#include <functional>

namespace gridfire::ui::kit {

/// Has screen readers see every `Widget` through an `Interface` made from it. A second call does nothing.
template <class Widget, class Interface>
void installAccessible()
{
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* widget = qobject_cast<Widget*>(object);
        return widget != nullptr ? new Interface(widget) : nullptr;
    });
}

/// Calls a function each time Qt has connected to screen readers. It does so in the background, at times
/// after the first page is up, and drops whatever was reported until then.
class ReaderArrival : QAccessible::ActivationObserver {
public:
    explicit ReaderArrival(std::function<void()> catchUp);
    ~ReaderArrival() override;
    Q_DISABLE_COPY_MOVE(ReaderArrival)

private:
    void accessibilityActiveChanged(bool active) override;

    std::function<void()> catchUp_;
    QObject lifetime_; ///< Takes a call that is still queued with it.
};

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
