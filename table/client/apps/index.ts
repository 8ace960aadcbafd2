import "./styles/index.css";

export { ActorSheetV2 } from "./actor-sheet.ts";
export { ApplicationV2 } from "./application.ts";
export { cleanHTML } from "./clean-html.ts";
export { ContextMenu } from "./context-menu.ts";
export { DialogV2 } from "./dialog.ts";
export { DocumentSheetV2 } from "./document-sheet.ts";
export { DragDrop } from "./drag-drop.ts";
export { FormDataExtended } from "./form-data.ts";
export { HandlebarsApplicationMixin } from "./handlebars-application.ts";
export { instances, rendersInFlight } from "./instances.ts";
export { ItemSheetV2 } from "./item-sheet.ts";
// `applications` is the whole of `foundry.applications`; boot calls `activateApps()` once, before `init`.
export { activateApps, applications } from "./namespace.ts";
export { notifications } from "./notifications.ts";
export { DocumentSheetConfig, sheetClassFor } from "./sheet-registry.ts";
export { Handlebars, loadTemplates, renderTemplate } from "./templates.ts";
export { TextEditor, textEditorConfig } from "./text-editor.ts";
export { tooltip } from "./tooltip.ts";
