import { variants } from "../api/variants";
import { t } from "../text";
import { variantName } from "../text/variants";
import { Select } from "./Select";

interface Props {
  /** A variant's id. */
  value: string;
  onChange: (id: string) => void;
  /** The name of an option for no variant in particular, whose value is empty. */
  any?: string;
}

export function VariantSelect({ any, ...choice }: Props) {
  const options = variants.value.map((each) => ({ value: each.id, label: variantName(each) }));
  if (any) options.unshift({ value: "", label: any });
  return <Select label={t.profile.variant} options={options} {...choice} />;
}
