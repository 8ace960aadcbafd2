import { get } from "es-toolkit/compat";
import { CONST } from "../core/constants.ts";
import { i18n } from "../core/i18n.ts";
import { utils } from "../data/index.ts";
import { world } from "../documents/world.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { element } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ProseMirrorElement } from "./prose-mirror.ts";
import { SecretBlockElement } from "./secret-block.ts";
import type { SheetDocument } from "./sheet-document.ts";
import type { Context, FormConfig, HeaderControl, Options, RenderOptions } from "./types.ts";

interface SheetOptions extends Options {
  document: SheetDocument;
  viewPermission: number;
  editPermission: number;
}

/** There is no file browser on the table, so the path is typed. */
async function editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
  const { edit } = image.dataset;
  if (!(image instanceof HTMLImageElement) || !edit) throw new Error("editImage works only on an img with data-edit.");
  if (!this.isEditable) return;
  const input = element("input", { type: "text", name: "path", value: get(this.document._source, edit) });
  const content = element("label", {}, "Image path", input).outerHTML;
  const answer = (await DialogV2.input({ window: { title: "Choose an image" }, content })) as { path: string } | null;
  if (!answer) return;
  image.src = answer.path;
  if (this.options.form.submitOnChange) await this.submit();
}

async function submitSheet(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Context = {},
): Promise<void> {
  if (!this.isEditable) return;
  const data = this._prepareSubmitData(event, form, formData, updateData as Context | undefined);
  await this._processSubmitData(event, form, data, options);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitSheet },
  };

  declare options: Readonly<SheetOptions>;

  get document(): SheetDocument {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type = "base", name, id } = this.document;
    const kind = type === "base" ? `DOCUMENT.${documentName}` : `TYPES.${documentName}.${type}`;
    return `${i18n.localize(kind)}: ${name ?? id}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(world.user, this.options.viewPermission);
  }

  /** A system's compendia are locked. */
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(world.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(given: object): Options {
    const options = super._initializeApplicationOptions(given) as SheetOptions;
    return { ...options, uniqueId: `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}` };
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (this.document.testUserPermission(world.user, control.ownership ?? "NONE")) yield control;
    }
  }

  override _canRender(): undefined {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: world.user };
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Context): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  override _onChangeForm(config: FormConfig, event: Event): void {
    if (event.target instanceof SecretBlockElement) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  _onRevealSecret({ target }: Event): void {
    const block = target as SecretBlockElement;
    const editor = block.closest<ProseMirrorElement>("prose-mirror");
    if (editor?.name) void this.document.update({ [editor.name]: block.toggleRevealed(editor.value) });
  }

  /** Buttons are form elements too, so a viewer who cannot edit can press none of them. */
  _toggleDisabled(disabled: boolean): void {
    for (const field of this.form?.elements ?? []) {
      if (!field.closest(".window-header")) field.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Context {
    return utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Context): Context {
    const changes = this._processFormData(event, form, formData);
    if (updateData) utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Context, options?: Context): Promise<Context> {
    return { updated: await this.document.update(data, options) };
  }
}
