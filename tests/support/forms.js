/** @file Takes a value through the model of the studio's forms, as if a builder had typed every field again. */

import assert from "node:assert/strict";
import { placeWithin } from "../../web/src/builder/forms/mistakes.js";
import { fits, isAbsent, memberOf, resolved, widgetOf } from "../../web/src/builder/forms/schema.js";
import { membersOf, spliced, withKeyRenamed, withMember } from "../../web/src/builder/forms/values.js";
import { labelOf } from "../../web/src/builder/forms/wording.js";

/** Fails if the form would hide a value, or could not show one. `visit(schema, value, place)` sees every field. */
export function retyped(root, whole, visit = () => {}) {
  function retype(unresolved, value, place) {
    const schema = resolved(unresolved, root);
    assert.ok(fits(schema, value), place);
    visit(schema, value, place);
    const within = (member, step) => retype(member, value[step], placeWithin(place, step));
    switch (isAbsent(value) || widgetOf(schema)) {
      case "record": {
        const { shown, spare, unknown } = membersOf(schema, value, []);
        assert.deepEqual([unknown, spare.filter((key) => !isAbsent(value[key]))], [[], []], place);
        const labels = [...shown, ...spare].map(labelOf);
        assert.deepEqual([...new Set(labels)], labels, "no two fields have one label");
        return shown.reduce((record, key) => withMember(record, key, within(memberOf(schema, key), key)), value);
      }
      case "list":
        return value.reduce((list, _, index) => spliced(list, index, 1, within(schema.items, index)), value);
      case "tally":
        return Object.keys(value).reduce((tally, key) => {
          visit(schema.propertyNames, key, place);
          return withMember(withKeyRenamed(tally, key, key), key, within(schema.additionalProperties, key));
        }, value);
      default:
        return value;
    }
  }
  return retype(root, whole, "");
}
