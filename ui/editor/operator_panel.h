#pragma once

#include "pipeline/edit/operator_type.h"
#include "ui/tools/panel_context.h"

#include <QFrame>

class QAbstractButton;
class QLabel;

namespace calotype {

class FoldButton;
class ParameterForm;

// One operator instance: a header that switches, resets, adds and removes, over its parameters.
class OperatorPanel : public QFrame {
    Q_OBJECT

public:
    // With any but the first, the parameters always show.
    enum class Header { Folding, Fixed, None };

    OperatorPanel(const PanelContext &context, const Instance &instance);

    const Instance &instance() const { return m_instance; }
    ParameterForm &form();
    // It takes effect with the next refresh.
    void setHeader(Header header);
    // Shows or hides it, and refreshes it. The controls of a hidden one are left until they are needed.
    void setListed(bool isListed);
    void setUnfolded(bool unfolded);
    // For a search: only these parameters, or all if there are none.
    void showFound(const QStringList &parameters, bool unfolded);
    // All parameters, and folded as the user left it.
    void showAsUsual();
    void refresh();
    // Takes it off the screen now and deletes it later, as one of its own buttons may have led to this.
    void discard();

signals:
    void added(const calotype::Instance &further);
    // Controls were created, so the tab order must be updated.
    void grew();
    // It has been asked to unfold, and so should be in sight.
    void wanted();
    // The user has unfolded it by its title.
    void opened();

private:
    QWidget *makeHeader(const OperatorType &type);
    void addFurther();
    void remember();
    bool isChanged() const;
    void showSubject(bool changed);

    PanelContext m_context;
    Document &m_document = m_context.document;
    Instance m_instance;
    QString m_subject;
    QStringList m_found;
    std::optional<bool> m_usualFold; // Whether it was unfolded before the current search.
    Header m_header = Header::Folding;
    bool m_isListed = true;
    QWidget *m_headerRow = nullptr;
    QWidget *m_fixedTitle = nullptr;
    FoldButton *m_title = nullptr;
    QAbstractButton *m_reset = nullptr;
    QAbstractButton *m_switch = nullptr;
    QLabel *m_whyIdle = nullptr;
    ParameterForm *m_form = nullptr; // Made when it is first unfolded.
};

} // namespace calotype
