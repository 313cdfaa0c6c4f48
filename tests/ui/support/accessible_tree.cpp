#include "ui/support/accessible_tree.h"

#include <QAccessible>
#include <QWidget>

namespace gridfire::test {
namespace {

void describeInto(QStringList& lines, const QAccessibleInterface& node)
{
    const QAccessible::State state = node.state();
    const auto* widget = qobject_cast<const QWidget*>(node.object());
    QStringList facts{QString::number(node.role()), widget != nullptr ? widget->toolTip() : QString()};
    for (const QAccessible::Text text : {QAccessible::Name, QAccessible::Description, QAccessible::Value})
        facts << node.text(text);
    for (const bool flag :
         {state.disabled != 0, state.invisible != 0, state.focused != 0, state.checked != 0})
        facts << (flag ? "yes" : "no");
    lines << facts.join('|');
    for (int index = 0; index < node.childCount(); ++index) {
        if (const QAccessibleInterface* child = node.child(index))
            describeInto(lines, *child);
    }
}

} // namespace

QStringList accessibleTree(QWidget& widget)
{
    QStringList lines;
    describeInto(lines, *QAccessible::queryAccessibleInterface(&widget));
    return lines;
}

} // namespace gridfire::test
