#pragma once

#include "pipeline/edit/edit.h"

// Changes to a named mask, together with the tools that use it. Each throws a usage error if it cannot be made.
namespace calotype {

// That no mask is a part of itself, or too large with the masks in it.
void checkMasks(const Edit &edit);
// A name as it is stored.
QString checkedMaskName(const QString &text);

// These two return the new mask's id. A name that is taken gets a number.
QString addMask(Edit &edit, const QString &name, const Mask &mask);
QString duplicateMask(Edit &edit, const QString &id, const QString &name);
void renameMask(Edit &edit, const QString &id, const QString &name);
// An operator's first instance is only switched off.
void deleteMask(Edit &edit, const QString &id);

// The opposite of a mask, by changing its parts and not by its flag. A part that is added later then adds to what is
// seen.
Mask inverted(Mask mask);

// A further instance of an operator that the edit does not have yet.
Instance unusedInstance(const Edit &edit, const QString &operatorId);
// Whether it is one of a named mask's tools, and so is shown with that mask.
bool belongsToMask(const Edit &edit, const Instance &instance);

// Whether any selection is still to be made.
bool hasPendingSelections(const Edit &edit);
// As it goes to another photo, where its selections are made afresh.
Mask withoutSelections(Mask mask);

} // namespace calotype
