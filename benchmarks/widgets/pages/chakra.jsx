import {
  Button, ChakraProvider, Checkbox, Field, Fieldset, FileUpload, Input, NativeSelect, NumberInput, Portal, RadioGroup,
  Select, Stack, Switch, createListCollection, defaultSystem,
} from "@chakra-ui/react";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";

const field = (name, control) => <Field.Root><Field.Label>{Q[name].label}</Field.Label>{control}</Field.Root>;
const select = (name, multiple) => (
  <Select.Root name={name} multiple={multiple} collection={createListCollection({ items: Q[name].options })}>
    <Select.HiddenSelect />
    <Select.Label>{Q[name].label}</Select.Label>
    <Select.Control><Select.Trigger><Select.ValueText placeholder="Your choice" /></Select.Trigger></Select.Control>
    <Portal><Select.Positioner><Select.Content>
      {Q[name].options.map((item) => <Select.Item item={item} key={item.value}>{item.label}<Select.ItemIndicator /></Select.Item>)}
    </Select.Content></Select.Positioner></Portal>
  </Select.Root>
);

createRoot(root).render(
  <ChakraProvider value={defaultSystem}>
    <Stack as="form" onSubmit={(event) => (event.preventDefault(), send(new FormData(event.currentTarget)))}>
      {field("name", <Input name="name" />)}
      {field("email", <Input name="email" />)}
      {field("country", <NativeSelect.Root><NativeSelect.Field name="country" placeholder="Select option">
        {Q.country.options.map(({ value, label }) => <option key={value} value={value}>{label}</option>)}
      </NativeSelect.Field></NativeSelect.Root>)}
      <Fieldset.Root><Fieldset.Legend>{Q.authorized.label}</Fieldset.Legend>
        <RadioGroup.Root name="authorized">{Q.authorized.options.map(({ value, label }) => (
          <RadioGroup.Item key={value} value={value}><RadioGroup.ItemHiddenInput /><RadioGroup.ItemIndicator /><RadioGroup.ItemText>{label}</RadioGroup.ItemText></RadioGroup.Item>
        ))}</RadioGroup.Root>
      </Fieldset.Root>
      {select("sponsorship")}
      {select("shifts", true)}
      {field("years", <NumberInput.Root name="years"><NumberInput.Control /><NumberInput.Input /></NumberInput.Root>)}
      <FileUpload.Root name="resume">
        <FileUpload.Label>{Q.resume.label}</FileUpload.Label><FileUpload.HiddenInput />
        <FileUpload.Trigger asChild><Button variant="outline">Upload file</Button></FileUpload.Trigger><FileUpload.List />
      </FileUpload.Root>
      <Switch.Root name="relocate" value="Yes"><Switch.HiddenInput /><Switch.Control /><Switch.Label>{Q.relocate.label}</Switch.Label></Switch.Root>
      <Checkbox.Root name="consent" value="Yes"><Checkbox.HiddenInput /><Checkbox.Control /><Checkbox.Label>{Q.consent.label}</Checkbox.Label></Checkbox.Root>
      <Button type="submit">Submit application</Button>
    </Stack>
  </ChakraProvider>,
);
