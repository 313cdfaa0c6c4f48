#include "ui/opponents/where.h"

#include "ui/kit/widgets/choice_row.h"

#include <QCoreApplication>

namespace gridfire::ui::opponents {

kit::ChoiceRow* makeWhereRow(Where chosen)
{
    auto* row = new kit::ChoiceRow(QCoreApplication::translate("Opponents", "Where your friend is"));
    row->add(QCoreApplication::translate("Opponents", "This computer"),
             QCoreApplication::translate("Opponents", "Two people take turns at this computer."));
    row->add(
        QCoreApplication::translate("Opponents", "This network"),
        QCoreApplication::translate("Opponents", "At another computer on the same Wi-Fi, cable or VPN."));
    row->add(QCoreApplication::translate("Opponents", "Anywhere"),
             QCoreApplication::translate(
                 "Opponents",
                 "Over the internet, together or days apart. Salvo and Frontline take the fewest turns."));
    row->choose(static_cast<int>(chosen));
    return row;
}

} // namespace gridfire::ui::opponents
