import { Button, Cascader, Checkbox, DatePicker, Form, Input, InputNumber, Radio, Select, Switch, Upload } from "antd";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";
import { ticked } from "./shared.js";

const item = (name, control, more) => <Form.Item name={name} label={Q[name].label} {...more}>{control}</Form.Item>;
const teams = [
  { value: "back", label: "Back office", children: Q.team.options.slice(0, 2) },
  { value: "front", label: "Product", children: Q.team.options.slice(2) },
];
const submit = ({ start, born, resume, team, ...rest }) =>
  send(ticked({
    ...rest, team: team?.at(-1), start: start?.format("YYYY-MM-DD"), born: born?.format("YYYY-MM-DD"),
    resume: resume?.fileList[0]?.originFileObj,
  }));

createRoot(root).render(
  <Form layout="vertical" onFinish={submit}>
    {item("name", <Input />)}
    {item("email", <Input />)}
    {item("country", <Select showSearch={{ optionFilterProp: "label" }} options={Q.country.options} placeholder="Where you live" />)}
    {item("authorized", <Radio.Group optionType="button" options={Q.authorized.options} />)}
    {item("sponsorship", <Select options={Q.sponsorship.options} />)}
    {item("shifts", <Select mode="multiple" options={Q.shifts.options} />)}
    {item("team", <Cascader options={teams} />)}
    {item("start", <DatePicker />)}
    {item("born", <DatePicker format="DD/MM/YYYY" />)}
    {item("years", <InputNumber />)}
    {item("relocate", <Switch />)}
    {item("resume", <Upload beforeUpload={() => false}><Button>Click to Upload</Button></Upload>, { valuePropName: "file" })}
    <Form.Item name="consent" valuePropName="checked"><Checkbox>{Q.consent.label}</Checkbox></Form.Item>
    <Button type="primary" htmlType="submit">Submit application</Button>
  </Form>,
);
