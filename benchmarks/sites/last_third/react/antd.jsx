import { Button, Checkbox, DatePicker, Form, Input, Radio, Select, Upload } from "antd";
import { createRoot } from "react-dom/client";
import { Q, root, send } from "site-form";

const item = (name, ...rules) => ({ name, label: Q[name].label, rules: [{ required: true }, ...rules] });
const agreed = (_, ticked) => (ticked ? Promise.resolve() : Promise.reject(new Error("Please agree")));
const finish = (answers) =>
  send({ ...answers, start: answers.start.format("YYYY-MM-DD"), resume: answers.resume[0].originFileObj });

createRoot(root).render(
  <Form name="application" layout="vertical" onFinish={finish}>
    <Form.Item {...item("first_name")}><Input /></Form.Item>
    <Form.Item {...item("last_name")}><Input /></Form.Item>
    <Form.Item {...item("email", { type: "email" })}><Input /></Form.Item>
    <Form.Item {...item("authorized")}><Radio.Group options={Q.authorized.options} /></Form.Item>
    <Form.Item {...item("sponsorship")}><Select options={Q.sponsorship.options} placeholder="Select" /></Form.Item>
    <Form.Item {...item("shifts")}><Select mode="multiple" options={Q.shifts.options} /></Form.Item>
    <Form.Item {...item("start")}><DatePicker /></Form.Item>
    <Form.Item {...item("resume")} valuePropName="fileList" getValueFromEvent={(event) => event.fileList}>
      <Upload beforeUpload={() => false} maxCount={1}><Button>Click to upload</Button></Upload>
    </Form.Item>
    <Form.Item name="consent" valuePropName="checked" rules={[{ validator: agreed }]}>
      <Checkbox>{Q.consent.label} *</Checkbox>
    </Form.Item>
    <Button type="primary" htmlType="submit">Submit application</Button>
  </Form>,
);
